import { withOnlineWords } from '@core/language/online/index'
import { useMemo } from 'react'

export const useOnlineLabels = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => useMemo(() => withOnlineWords(labels), [labels])
