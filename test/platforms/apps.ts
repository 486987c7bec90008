// What each platform's own starter has, around the files of its recipe, and how it is run.

const layout = `export default function Layout({ children }: LayoutProps<'/'>) {
  return <html><body>{children}</body></html>;
}`;

/** A client-side link, which the recipe's plain anchors are not. */
const linkPage = `import Link from 'next/link';
export default async function Page({ searchParams }: PageProps<'/link'>) {
  return <Link href={String((await searchParams).to)} prefetch={false}>Go</Link>;
}`;

const viteConfig = `import adapter from '@sveltejs/adapter-node';
import { sveltekit } from '@sveltejs/kit/vite';
export default { plugins: [sveltekit({ adapter: adapter() })], ssr: { noExternal: ['dogear'] } };`;

const shell = `<!doctype html><html><head><meta charset="utf-8">%sveltekit.head%</head>
<body><div>%sveltekit.body%</div></body></html>`;

const hydrated = `<script>
  let { children } = $props();
  $effect(() => void (document.body.dataset.hydrated = 'yes'));
</script>
{@render children()}`;

const astroConfig = `import node from '@astrojs/node';
export default { adapter: node({ mode: 'standalone' }), vite: { ssr: { noExternal: ['dogear'] } } };`;

export const apps = {
  next: {
    files: { 'app/layout.tsx': layout, 'app/link/page.tsx': linkPage },
    build: ['next', 'build', '--turbopack'],
    start: ['../node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1'],
    path: '/shop/invoices',
  },
  sveltekit: {
    files: {
      'vite.config.js': viteConfig,
      'src/app.html': shell,
      'src/routes/+layout.svelte': hydrated,
    },
    build: ['vite', 'build'],
    start: ['build/index.js'],
    path: '/invoices',
  },
  astro: {
    files: { 'astro.config.mjs': astroConfig },
    build: ['astro', 'build'],
    start: ['dist/server/entry.mjs'],
    path: '/invoices',
  },
};
