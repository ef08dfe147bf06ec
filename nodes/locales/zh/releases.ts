import type { ReleaseWords } from '../release-words.ts';

export const releases: ReleaseWords = {
  inLanguage: /[国國][语語粤英配]|中[字英文]|[简簡][体中繁]|\b(?:chs|cht|chinese|mandarin)\b/i,
  unwatchable: /[枪槍]版|[抢搶]先|[尝嘗][鲜鮮]版|[盗盜][录錄摄攝]|[预預]告|花絮/,
  discImage: /原[盘盤]/,
  lossless: /[无無][损損]/,
};
