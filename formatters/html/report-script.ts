import { ADDRESS_SCRIPT } from './address-script.js';
import { COPY_SCRIPT } from './copy.js';

const FILTER_SCRIPT = `
const findings = [...document.querySelectorAll('.finding')].map((card, key) => {
  const parts = [...card.querySelectorAll(':scope > :not(button)')];
  return { card, key, text: parts.map((part) => part.textContent).join(' ').toLowerCase() };
});
const FIELDS = ['words', 'severity', 'capability'];
function applyFilter() {
  const words = byId('words').value.toLowerCase().split(' ').filter(Boolean);
  const choices = ['severity', 'capability'].filter((id) => byId(id).value);
  for (const { card, text } of findings) {
    const isChosen = choices.every((id) => card.dataset[id] === byId(id).value);
    card.hidden = !isChosen || !words.every((word) => text.includes(word));
  }
  const shown = findings.filter(({ card }) => !card.hidden);
  const isFiltered = words.length + choices.length > 0;
  byId('matches').textContent = isFiltered ? 'The filter shows ' + shown.length + ' of ' + findings.length + '.' : '';
  byId('copy-shown').dataset.keys = shown.map(({ key }) => key).join(' ');
  byId('copy-shown').disabled = shown.length === 0;
}
if (findings.length > 0) {
  byId('filter').hidden = false;
  byId('filter').addEventListener('input', () => {
    applyFilter();
    remember({ at: 'findings', ...Object.fromEntries(FIELDS.map((id) => [id, byId(id).value])) });
  });
  followAddress((state) => {
    for (const field of FIELDS.map(byId)) {
      field.value = state.get(field.id) ?? '';
      if (field.selectedIndex === -1) field.value = '';
    }
    applyFilter();
  });
}
`;

/** The page is complete without this script, which only folds, filters and copies it. */
export const REPORT_SCRIPT = ADDRESS_SCRIPT + FILTER_SCRIPT + COPY_SCRIPT;
