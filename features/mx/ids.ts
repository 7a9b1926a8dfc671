/** The form in which ids are compared, so that `#12` and `12` are one issue. */
export const idKey = (id: string | number): string => String(id).trim().replace(/^#/, '').toLowerCase();

/** The form in which tags and labels are compared: `[KB_GAP]` is `kb-gap`. */
export const markKey = (mark: string): string => mark.trim().toLowerCase().replace(/[[\]]/g, '').replace(/[_ ]/g, '-');
