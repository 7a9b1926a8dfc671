import { createHash } from 'node:crypto';
import { type Content, html, Markup } from './markup.js';
import { BASE_STYLES } from './styles.js';

export interface Page {
  title: string;
  body: Content;
  /** Added to the base styles. Like `script`, it must be a constant that holds no repository text. */
  styles?: string;
  script?: string;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * One self-contained document. Its policy allows this style sheet and this script alone, so nothing can be fetched
 * or injected. That rules out `style` attributes too: draw sizes with SVG attributes, as `bar` does.
 */
export function page({ title, body, styles = '', script }: Page): string {
  const sheet = BASE_STYLES + styles;
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    `style-src ${hashOf(sheet)}`,
    ...(script ? [`script-src ${hashOf(script)}`] : []),
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,">
    <title>${title}</title>
    <style>${new Markup(sheet)}</style>
    </head>
    <body>
    ${body}
    ${script ? html`<script>${new Markup(script)}</script>` : null}
    </body>
    </html>
  `.source;
}
