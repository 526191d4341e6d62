import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks'

/** Storybook's own page, except that the first story is not shown twice. */
export function DocsPage() {
  return (
    <>
      <Title />
      <Description of="meta" />
      <Description of="story" />
      <Primary />
      <Controls />
      <Stories includePrimary={false} />
    </>
  )
}
