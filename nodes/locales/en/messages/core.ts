export const core = {
  unknownLanguage: 'Hub settings: the pack has no language "{tag}"; choose one of {known}.',
  badRows:
    '{n} {n, plural, one {record} other {records}} of the table "{table}" in the journal cannot be read. What cannot be read is not used, but stays in the file.',
} as const;
