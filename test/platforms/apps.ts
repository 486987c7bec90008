// What each platform's own starter has, around the files of its recipe, and how it is run.

const layout = `import { Hydrated } from './hydrated';
export default function Layout({ children }: LayoutProps<'/'>) {
  return <html><body>{children}<Hydrated /></body></html>;
}`;

const hydratedInReact = `'use client';
import { useEffect } from 'react';
export function Hydrated() {
  useEffect(() => void (document.body.dataset.hydrated = 'yes'), []);
  return null;
}`;

/** Next bundles it apart from the pages. */
const routeHandler = `import { errorResponse } from 'dogear/fetch';
import { list } from '../../../lists';

export async function GET(request: Request) {
  try {
    return Response.json((await list.run(request)).page);
  } catch (error) {
    return errorResponse(error, request) ?? Promise.reject(error);
  }
}

export async function POST(request: Request) {
  for await (const rows of await list.batches(request))
    for (const invoice of rows) invoice.paid = true;
  return new Response(null, { status: 303, headers: { location: list.returnUrl(request) } });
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

const hydratedInSvelte = `<script>
  let { children } = $props();
  $effect(() => void (document.body.dataset.hydrated = 'yes'));
</script>
{@render children()}`;

const astroConfig = `import node from '@astrojs/node';
export default { adapter: node({ mode: 'standalone' }), vite: { ssr: { noExternal: ['dogear'] } } };`;

export const apps = {
  next: {
    files: {
      'next.config.mjs': "export default { basePath: '/shop' };",
      'app/layout.tsx': layout,
      'app/hydrated.tsx': hydratedInReact,
      'app/link/page.tsx': linkPage,
      'app/api/invoices/route.ts': routeHandler,
    },
    build: ['next', 'build', '--turbopack'],
    start: ['../node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1'],
    path: '/shop/invoices',
    ready: '[data-hydrated]',
  },
  sveltekit: {
    files: {
      'vite.config.js': viteConfig,
      'src/app.html': shell,
      'src/routes/+layout.svelte': hydratedInSvelte,
    },
    build: ['vite', 'build'],
    start: ['build/index.js'],
    path: '/invoices',
    ready: '[data-hydrated]',
  },
  astro: {
    files: { 'astro.config.mjs': astroConfig },
    build: ['astro', 'build'],
    start: ['dist/server/entry.mjs'],
    path: '/invoices',
    ready: '[data-dogear-drawn]',
  },
};
