/** The hosted page around the widgets. The `--_` colours come from the widgets' own theme. */
export const PAGE_CSS = `
html { background: #f4f7f9; -webkit-text-size-adjust: 100%; text-size-adjust: 100% }
html[data-page-theme=dark] { background: #061019; color-scheme: dark }
@media (prefers-color-scheme: dark) { html[data-page-theme=auto] { background: #061019; color-scheme: dark } }
body { font-family: system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif }

.page { --width: 560px; --gutter: clamp(12px, 4vw, 40px); padding-block: clamp(4px, 4vw - 20px, 40px) 8px }
.wrap { max-width: calc(var(--width) + 2 * var(--gutter)); margin-inline: auto; padding-inline: var(--gutter) }
.bar { display: flex; gap: 16px; align-items: center; justify-content: space-between; min-height: 72px }
.name { display: flex; gap: 10px; align-items: center; min-width: 0; font-size: 20px; font-weight: 700; letter-spacing: -0.02em; line-height: 1.2 }
.name img { display: block; width: 200px; max-width: 100%; height: 40px; object-fit: contain; object-position: left }
.name .icon { flex: none; width: 32px; height: 32px; border-radius: 6px }
.name .wordmark { --plate: light-dark(transparent, #fff); width: auto; height: 28px; border-radius: 2px; background: var(--plate); box-shadow: 0 0 0 4px var(--plate) }
[dir=rtl] .name img { object-position: right }
footer { display: flex; flex-wrap: wrap; gap: 4px 20px; padding-block: 20px; color: var(--_muted); font-size: 14px }
footer span { margin-inline-end: auto }
footer a[href] { color: inherit }
footer a::first-letter { text-transform: uppercase }
@media (max-width: 480px) { footer span { flex: 100% } }
`;

const LINK_BUTTON = `
a.button { display: inline-grid; flex: none; place-items: center; color: var(--_on-fill); text-decoration: none }
a.button[data-variant] { color: var(--_text) }
`;

/** For thanks and notices. */
export const CARD_CSS = `${LINK_BUTTON}
.card { padding: clamp(18px, 5%, 32px); border: 1px solid var(--_line); border-radius: var(--_radius); background: var(--_surface) }
.card h1 { font-size: 24px; font-weight: 600; line-height: 1.2; letter-spacing: -0.02em }
.notice h1 { margin-bottom: 8px }
.card p { color: var(--_muted) }
`;

export const LANDING_CSS = `${LINK_BUTTON}
@media (prefers-reduced-motion: no-preference) { html { scroll-behavior: smooth } }
.landing { --width: 1200px; --gutter: clamp(20px, 4vw, 40px); padding-top: 0 }
.landing > header { background: var(--_surface) }
.landing aura-hero::part(console) { border-radius: 0 }
.landing #form { scroll-margin-top: 24px }
.split { display: grid; grid-template-columns: minmax(0, 1fr); gap: 32px; align-items: start; padding-block: clamp(32px, 7vw, 96px) clamp(12px, 5vw, 72px) }
.landing footer { border-top: 1px solid var(--_line) }
@media (min-width: 1000px) { .split { grid-template-columns: minmax(0, 5fr) minmax(0, 7fr) } }
@media (max-width: 480px) { .split { padding-inline: 12px } .landing .bar .button { padding-inline: 14px; font-size: 14px } }
`;
