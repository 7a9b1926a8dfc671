/** The page is complete without this script, which only folds and filters it. */
export const REPORT_SCRIPT = `
const byId = (id) => document.getElementById(id);
const toggles = new Map();
for (const button of document.querySelectorAll('button[aria-controls]')) {
  const panel = byId(button.getAttribute('aria-controls'));
  const setOpen = (isOpen) => {
    button.setAttribute('aria-expanded', isOpen);
    panel.classList.toggle('closed', !isOpen);
  };
  setOpen(false);
  button.addEventListener('click', () => setOpen(panel.classList.contains('closed')));
  toggles.set('#' + panel.id, { button, setOpen });
}

function reveal(hash) {
  const toggle = toggles.get(hash);
  toggle?.setOpen(true);
  toggle?.button.scrollIntoView();
  toggle?.button.focus();
  return toggle !== undefined;
}
reveal(location.hash);
document.addEventListener('click', (event) => {
  if (reveal(event.target.closest('a')?.hash)) event.preventDefault();
});

const findings = [...document.querySelectorAll('.finding')];
function applyFilter() {
  const words = byId('words').value.toLowerCase().split(' ').filter(Boolean);
  const choices = ['severity', 'capability'].filter((id) => byId(id).value);
  for (const finding of findings) {
    const text = finding.textContent.toLowerCase();
    const isChosen = choices.every((id) => finding.dataset[id] === byId(id).value);
    finding.hidden = !isChosen || !words.every((word) => text.includes(word));
  }
  const shown = findings.filter((finding) => !finding.hidden).length;
  const isFiltered = words.length + choices.length > 0;
  byId('matches').textContent = isFiltered ? 'The filter shows ' + shown + ' of ' + findings.length + '.' : '';
}
if (findings.length > 0) {
  byId('filter').hidden = false;
  byId('filter').addEventListener('input', applyFilter);
  addEventListener('pageshow', applyFilter);
}
`;
