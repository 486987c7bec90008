import { parseFragment } from 'parse5';

function simplify(node) {
  if (!node.tagName) return node.value?.replace(/[ \n]+/g, ' ').trim() ?? node.nodeName;
  return {
    tag: node.tagName,
    attrs: Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
    children: node.childNodes.map(simplify).filter(Boolean),
  };
}

/** Markup as a browser reads it, less its layout whitespace. */
export const tree = (markup) => parseFragment(markup).childNodes.map(simplify).filter(Boolean);

const walk = (nodes) => nodes.flatMap((node) => [node, ...walk(node.children ?? [])]);

const words = (nodes) =>
  walk(nodes)
    .filter((node) => typeof node === 'string')
    .join(' ');

export const textOf = (markup) => words(tree(markup));

/** The elements with a tag, or all of them, each as its attributes with `tag` and `text`. */
export const all = (markup, tag = undefined) =>
  walk(tree(markup))
    .filter((node) => node.tag && (!tag || node.tag === tag))
    .map((node) => ({ ...node.attrs, tag: node.tag, text: words(node.children) }));

export const linkNamed = (markup, text) => all(markup, 'a').find((link) => link.text === text);

/** The URL that a browser asks for when the form is sent with these values typed in. */
export function submit(markup, typed) {
  const hidden = all(markup, 'input').filter(({ type }) => type === 'hidden');
  const pairs = [...hidden.map(({ name, value }) => [name, value]), ...Object.entries(typed)];
  return `${all(markup, 'form')[0].action}?${new URLSearchParams(pairs)}`;
}
