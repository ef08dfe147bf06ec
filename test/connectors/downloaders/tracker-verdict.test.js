// The messages are model-written, after the wordings of NexusPHP, Gazelle, UNIT3D, XBT and opentracker.
import { expect, it } from 'vitest';
import { disowns, verdictOf } from '../../../nodes/connectors/downloaders/shared/tracker-verdict.ts';

it.each([
  'Unregistered torrent',
  'unregistered torrent: Low Bitrate Transcode',
  'Unregistered',
  'torrent not registered with this tracker',
  'Torrent has been deleted.',
  'InfoHash not found.',
  'info_hash not found',
  'Torrent does not exist',
  'torrent not exists',
  'Torrent is not found',
  'torrent banned',
  'Unknown torrent',
  'Requested download is not authorized for use with this tracker.',
  'Trumped: Internal: https://tracker.example/torrents/1?passkey=abc',
  'Dupe',
  '种子未注册',
  '该种子没有在我们的 Tracker 上注册.',
  '006-种子尚未上传或者已经被删除',
  '种子不存在',
  '种子已被删除',
  '未注册的种子',
  '種子未註冊',
  '該種子已被刪除',
  '找不到該種子',
])('takes "%s" as disowning the torrent', (message) => expect(disowns(message)).toBe(true));

it.each([
  '',
  'passkey not registered',
  'Unregistered user',
  'unregistered torrent pass',
  'Unregistered torrent: passkey is invalid',
  'Passkey does not exist! Please Re-download the .torrent',
  'Your account is disabled, torrent not found',
  'Client is not registered',
  'Banned client: torrent not registered with this tracker',
  'Rate limit exceeded: unknown torrent',
  'Too many requests, torrent not found',
  'Torrent not found, try again later',
  'Down for maintenance: torrent not registered',
  'Database error: torrent not found',
  'Torrent is still pending moderation',
  'Not Found',
  '404 Not Found',
  'Tracker gave HTTP response code 404 (Not Found)',
  'Host not found (authoritative)',
  'stream truncated',
  'missing info_hash',
  'Trumpet solo',
  '未注册的passkey',
  '未注册的ＰＡＳＳＫＥＹ，种子不存在',
  '用户未注册',
  '密钥错误，种子未注册',
  '帳號已停用，種子不存在',
  '请求过于频繁，种子未找到',
  '伺服器維護中，找不到種子',
  '客户端已被禁止',
  '种子未删除',
])('does not take "%s" so', (message) => expect(disowns(message)).toBe(false));

const failed = (message) => ({ status: 'failed', message });
const [GONE, WORKING, WAITING] = [failed('Unregistered torrent'), { status: 'working' }, { status: 'waiting' }];

it.each([
  [[], false],
  [[GONE, WORKING], false],
  [[GONE, failed('种子不存在')], true],
  [[GONE, failed('Connection refused')], true],
  [[GONE, WAITING], null],
  [[GONE, failed('Invalid passkey')], null],
  [[GONE, failed('Bad Gateway')], null],
  [[GONE, failed('')], null],
  [[failed('timed out')], null],
])('judges %j as %s', (answers, verdict) => expect(verdictOf(answers)).toBe(verdict));
