import type { ManifestOptions } from 'vite-plugin-pwa';
import { HEAD } from '../src/page/head.ts';

export const manifest: Partial<ManifestOptions> = {
  name: `${HEAD.vi.name} · ${HEAD.en.name}`,
  short_name: HEAD.vi.name,
  description: `${HEAD.vi.description} ${HEAD.en.description}`,
  lang: 'vi',
  start_url: './',
  scope: './',
  display: 'standalone',
  categories: ['games'],
  theme_color: '#0f3528',
  background_color: '#0f3528',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};
