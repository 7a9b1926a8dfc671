/**
 * Keeps a page's state after the `#`, as in `#at=findings&open=plan&severity=warn`, so that it survives Back and reload
 * and can be sent. It folds the panels and follows links within the page. A page's own script comes after it, shows
 * its part of the state in `followAddress`, and stores it with `remember`.
 */
export const ADDRESS_SCRIPT = `
const byId = (id) => document.getElementById(id);
function address() {
  const hash = location.hash.slice(1);
  if (hash.includes('=') || !hash) return new URLSearchParams(hash);
  return new URLSearchParams(panels.has(hash) ? { at: hash, open: hash } : { at: hash });
}
function addressWith(changes) {
  const state = Object.entries({ ...Object.fromEntries(address()), ...changes });
  return '#' + new URLSearchParams(state.filter(([, value]) => value));
}
const remember = (changes) => history.replaceState(null, '', addressWith(changes));
function followAddress(show) {
  show(address());
  for (const event of ['popstate', 'pageshow']) addEventListener(event, () => show(address()));
}

const panels = new Map();
const openPanels = () => [...panels.keys()].filter((id) => panels.get(id).isOpen()).join(' ');
const isOpenIn = (state, id) => (state.get('open') ?? '').split(' ').includes(id);
for (const button of document.querySelectorAll('button[aria-controls]')) {
  const panel = byId(button.getAttribute('aria-controls'));
  const isOpen = () => !panel.classList.contains('closed');
  const setOpen = (opens) => {
    button.setAttribute('aria-expanded', opens);
    panel.classList.toggle('closed', !opens);
  };
  panels.set(panel.id, { handle: button, isOpen, setOpen });
}
for (const [index, details] of [...document.querySelectorAll('details')].entries()) {
  panels.set(details.id || 'details-' + index, {
    handle: details.querySelector('summary'),
    isOpen: () => details.open,
    setOpen: (opens) => details.toggleAttribute('open', opens),
  });
}
for (const [id, { handle, isOpen, setOpen }] of panels) {
  handle.addEventListener('click', (event) => {
    if (event.target.closest('a')) return;
    event.preventDefault();
    setOpen(!isOpen());
    remember({ at: isOpen() && id, open: openPanels() });
  });
}
followAddress((state) => {
  for (const [id, { setOpen }] of panels) setOpen(isOpenIn(state, id));
});

function goTo(id) {
  const target = panels.get(id)?.handle ?? byId(id);
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}
document.addEventListener('click', (event) => {
  const id = event.target.closest('a[href^="#"]')?.hash.slice(1);
  if (!id || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, '', addressWith({ at: id }));
  panels.get(id)?.setOpen(true);
  remember({ open: openPanels() });
  goTo(id);
});
// After Back and reload, the browser restores the scroll position itself.
addEventListener('DOMContentLoaded', () => {
  if (performance.getEntriesByType('navigation')[0]?.type === 'navigate') goTo(address().get('at'));
});
`;
