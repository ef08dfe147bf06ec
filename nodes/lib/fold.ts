/** Letter case, character width and the separators of release names make no difference. */
export const foldForSearch = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._]+/g, ' ');
