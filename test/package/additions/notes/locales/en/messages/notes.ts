export const notes = {
  count: '{n, plural, one {There is {n} note.} other {There are {n} notes.}}',
  keep: 'Keep the note "{text}"',
  kept: 'Kept "{text}".',
  usage: '/note <text>: keep a note',
  sensor: 'Notes',
} as const;
