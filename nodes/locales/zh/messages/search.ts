export const search = {
  indexer: '索引器',
  found: '找到 {n} 个资源。',
  foundShowing: '找到 {n} 个资源，显示其中 {shown} 个。',
  tooSlow: '它比其他索引器慢，已被略过。',
};
