import type { ReactNode } from 'react';

export const metadata = { title: 'Spider Solitaire in Next.js', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
