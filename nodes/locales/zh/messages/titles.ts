export const titles = {
  name: '《{name}》',
  nameWithYear: '《{name}》（{year}）',
  series: '电视剧《{name}》{year, select, none {} other {（{year}）}}',
  season: '《{name}》第{season}季',

  // For saying aloud. A number that is not to be said is `none`.
  spoken:
    '{year, select, none {} other {{year}年的}}《{name}》{season, select, none {} other {第{season}季}}{episode, select, none {} other {第{episode}集}}',
  unnamed: '一个还没有名字的下载',
};
