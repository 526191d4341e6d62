import type { ReactElement, ReactNode } from 'react'
import 'react-guess-game/styles.css'

export const metadata = { title: 'Guess the number', icons: 'data:,' }

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body style={{ maxWidth: '30rem', margin: 'auto', padding: '1rem', fontFamily: 'system-ui' }}>
        {children}
      </body>
    </html>
  )
}
