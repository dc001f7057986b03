import type { ReactNode } from 'react';

export const metadata = { title: 'While you wait' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body
        style={{ maxWidth: 440, margin: '1rem auto', padding: '0 1rem', fontFamily: 'system-ui' }}
      >
        {children}
      </body>
    </html>
  );
}
