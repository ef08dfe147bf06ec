export const common = {
  betweenSentences: '',
  betweenItems: '、',
  betweenClauses: '；',
  sentence: '{text}。',
  question: '{text}？',
  labelled: '{label}：{text}',
  withNote: '{text}（{note}）',
  badSetting: '{setting} {problem}。',
};
