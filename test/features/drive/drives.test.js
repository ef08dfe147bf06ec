import { describe, expect, it, onTestFinished } from 'vitest';
import { drive as driveFeature } from '../../../nodes/features/drive/index.ts';
import { MINUTE } from '../../../nodes/lib/units.ts';
import { openListClient } from '../../../nodes/connectors/drives/openlist.ts';
import { quarkAutoSaveClient } from '../../../nodes/connectors/drives/quark-auto-save.ts';
import { readFolders } from '../../../nodes/features/drive/folders.ts';
import { startOpenList, startQuarkAutoSave } from '../../support/drive-stand-ins.js';
import { until } from '../../support/node-red.js';
import { simulate, withSimulation } from '../../support/simulation.js';

const people = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'] },
  { name: 'Parent', role: 'family', identities: ['chat:2'], quota: 'family' },
  { name: 'Child', role: 'family', identities: ['chat:3'], quota: 'family' },
];
const settings = { people, quotas: [{ name: 'family', folder: '/family', maxItem: '20 GB' }] };
const [OWNER, PARENT, CHILD] = ['1', '2', '3'].map((id) => ({ channel: 'chat', id, kind: 'person' }));

async function household(server, connect, searchIn) {
  const folders = new Map([
    ['Owner', '/cloud/owner'],
    ['Parent', '/cloud/parent'],
  ]);
  const onStart = (hub) => {
    const closer = new AbortController();
    const client = connect({ url: server.url, signal: closer.signal });
    hub.features.use(driveFeature).drives.add({ name: 'cloud', client, searchIn, folders, closing: closer.signal });
    return () => closer.abort();
  };
  const sim = await simulate({ settings, onStart });
  onTestFinished(() => sim.close().finally(() => server.close()));
  const call = (tool, args, sender = PARENT) => sim.call(tool, args, sender, { door: 'chat' });
  const find = async (query, sender) => (await call('drive_search', { query }, sender)).data;
  const save = async (query, sender) => call('drive_save', { id: (await find(query, sender))[0].id }, sender);
  const sent = (route) => server.requests.filter(({ url }) => url.pathname.endsWith(route));
  return { server, sim, folders, call, find, save, sent };
}

it('refuses with no_drive when none is set up', () =>
  withSimulation({ settings }, async (sim) => {
    for (const [tool, args] of [
      ['drive_search', { query: 'a' }],
      ['drive_browse', {}],
      ['drive_save', { id: 'd-1' }],
    ])
      expect(await sim.call(tool, args, PARENT)).toMatchObject({ status: 'refused', code: 'no_drive' });
  }));

it.each(['/', 'films', '/a/../b', '/a//b', '/a\\b', '/cloud/owner/inner', ''])(
  'takes no "%s" for a folder',
  (folder) => {
    const rows = [
      { person: 'Owner', folder: '/cloud/owner' },
      { person: 'Parent', folder },
    ];
    expect(() => readFolders(rows, people)).toThrow(/^folders /);
  },
);

describe('OpenList', () => {
  const FILES = {
    '/cloud/films/活着.mkv': 2e9,
    '/cloud/films/Series/1.mkv': 15e9,
    '/cloud/films/Series/more/2.mkv': 15e9,
    '/cloud/owner/diary.txt': 10,
    '/other/Far.mkv': 1e9,
    '/third/far.mkv': 3e9,
  };
  const start = async ({ files, searchIn = '/', login, ...options } = {}) => {
    const server = await startOpenList({ ...FILES, ...files }, options);
    return household(
      server,
      (connection) => openListClient({ ...connection, ...server.login, ...login }, searchIn),
      searchIn,
    );
  };

  it("saves into the person's folder, and shows a path only to a flow", async () => {
    const { server, sim, find, save } = await start();
    expect(await find('活着')).toEqual([
      { id: expect.stringMatching(/^d-/), title: '活着.mkv', sizeBytes: 2e9, isFolder: false, drive: 'cloud' },
    ]);
    const [forFlow] = (await sim.call('drive_search', { query: '活着' })).data;
    expect(forFlow.address).toBe('/cloud/films/活着.mkv');
    expect(await save('活着')).toMatchObject({ status: 'done', data: { state: 'saved' } });
    expect((await sim.call('drive_save', { id: forFlow.id })).code).toBe('no_folder');
    await sim.call('drive_save', { id: forFlow.id, person: 'Owner' });
    expect([...server.files.keys()].slice(-2)).toEqual(['/cloud/parent/活着.mkv', '/cloud/owner/活着.mkv']);
  });

  it('never overwrites, even on a server that would', async () => {
    const { server, save, sent } = await start({ ignoresOverwrite: true, files: { '/cloud/parent/活着.MKV': 7 } });
    expect((await save('活着.mkv')).data.state).toBe('already_there');
    const states = (await Promise.all([save('Far'), save('far')])).map(({ data }) => data.state);
    expect(states).toEqual(expect.arrayContaining(['already_there', 'copying']));
    expect(sent('fs/copy')).toHaveLength(1);
    expect(server.files.get('/cloud/parent/活着.MKV')).toBe(7);
  });

  it('tells the owner when a copy fails later, and lets it be tried again', async () => {
    const { server, sim, save } = await start();
    await save('Far');
    server.finish(7);
    await sim.clock.advance(MINUTE);
    expect(await until(() => sim.said[0])).toMatchObject({
      to: '1',
      text: expect.stringContaining('Far.mkv for Parent'),
    });
    expect((await save('Far')).data.state).toBe('copying');
  });

  it('follows every task of a folder, and counts no failure of an earlier try', async () => {
    const server = await startOpenList({ '/other/Set (1)/a.mkv': 1, '/other/Set (1)/more/b.mkv': 1 });
    onTestFinished(server.close);
    const client = openListClient({ url: server.url, ...server.login, signal: new AbortController().signal }, '/');
    const statesAfter = async (...ends) => {
      const { progress } = await client.save({ address: '/other/Set (1)', isFolder: true }, '/cloud/parent');
      const states = [];
      for (const end of ends) states.push((server.finish(end), await progress()));
      return states;
    };
    expect(await statesAfter(2, 7, 2, 7)).toEqual(['copying', 'copying', 'copying', 'failed']);
    expect(await statesAfter(2, 2, 2, 2)).toEqual(['copying', 'copying', 'copying', 'saved']);
  });

  it("says so when the person's folder cannot be made, unless the copy makes it", async () => {
    const { save } = await start({ mayMakeFolders: false });
    expect((await save('活着')).summary).toContain('could not be made');
    expect((await save('Far')).data.state).toBe('copying');
  });

  it("keeps a family member out of other people's folders, and within their size limit", async () => {
    const { call, find, save, sent } = await start();
    expect(await find('diary')).toEqual([]);
    const [diary] = await find('diary', OWNER);
    expect((await call('drive_save', { id: diary.id })).code).toBe('unknown_item');
    const [film] = await find('活着');
    expect((await call('drive_save', { id: film.id, person: 'Owner' })).code).toBe('not_allowed');
    expect((await call('drive_save', { id: film.id, folder: '/cloud/owner' })).code).toBe('bad_arguments');
    expect((await call('drive_save', { id: '/cloud/films/活着.mkv' })).code).toBe('unknown_item');
    expect((await call('drive_save', { id: film.id }, CHILD)).code).toBe('no_folder');
    expect((await call('drive_search', { query: '活着' }, CHILD)).code).toBe('no_drive');
    expect((await save('cloud')).code).toBe('not_savable');
    expect((await save('Series')).code).toBe('too_big');
    expect(sent('fs/copy')).toEqual([]);
  });

  it('browses below its top folder, and drops results that would lead out of it', async () => {
    const { server, call, find } = await start({ searchIn: '/cloud/films' });
    const [file, series] = (await call('drive_browse', {})).data;
    expect((await call('drive_browse', { id: series.id })).data.map(({ title }) => title)).toEqual(['1.mkv', 'more']);
    expect((await call('drive_browse', { id: file.id })).code).toBe('not_a_folder');
    server.moreResults.push(
      ...['..', '../x', 'a\\b', ''].map((name) => ({ parent: '/household/cloud/films', name })),
      ...['/household/cloud/films/../owner', '/household/other', '/elsewhere'].map((parent) => ({ parent, name: 'x' })),
    );
    expect(await find('nothing')).toEqual([]);
  });

  it("makes an agent's save wait, and saves nothing if the folder has changed by then", async () => {
    const { sim, folders, save, sent } = await start();
    const { status, planId } = await save('活着', { ...PARENT, kind: 'agent' });
    expect(status).toBe('pending');
    expect(sim.said[0].text).toContain("Save 活着.mkv (2 GB) into Parent's folder on cloud?");
    folders.set('Parent', '/cloud/elsewhere');
    expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).code).toBe('changed');
    expect(sent('fs/copy')).toEqual([]);
  });

  it('logs in again when its token expires, but tries a wrong password once', async () => {
    const { server, find, sent } = await start();
    await find('活着');
    server.token = 'second-token';
    expect(await find('活着')).toHaveLength(1);
    expect(sent('auth/login')).toHaveLength(2);
    const wrong = await start({ login: { password: 'wrong' } });
    for (const query of ['a', 'b']) expect((await wrong.call('drive_search', { query })).code).toBe('wrong_password');
    expect(wrong.sent('auth/login')).toHaveLength(1);
  });
});

describe('quark-auto-save', () => {
  const start = async (more) => {
    const server = await startQuarkAutoSave([
      { title: '活着 1994 pan.quark.cn/s/standin0', files: { '/活着/film.mkv': 2e9, '/活着/extras/a.mkv': 1e8 } },
      { title: '../../owner/Trick', files: { '/film.mkv': 1e9 } },
      { title: 'Dead', files: {}, dead: true },
      { title: 'Elsewhere', files: {}, link: 'https://example.test/s/abc' },
    ]);
    return household(server, (connection) => quarkAutoSaveClient({ ...connection, apiKey: server.apiKey, ...more }));
  };

  it('saves a share with one task of three fields, once, and shows no link', async () => {
    const { server, find, save, sent } = await start();
    expect(await find('活着')).toMatchObject([{ title: '活着 1994', sizeBytes: null }]);
    expect(JSON.stringify(await find('活着'))).not.toContain('standin');
    expect((await save('活着')).data.state).toBe('saved');
    expect((await save('活着')).data.state).toBe('already_there');
    expect(sent('run_script_now').map(({ body }) => body)).toEqual([
      {
        tasklist: [
          { taskname: '活着 1994', shareurl: 'https://pan.quark.cn/s/standin0', savepath: '/cloud/parent/活着 1994' },
        ],
      },
    ]);
    await save('Trick');
    expect([...server.files.keys()].at(-1)).toBe('/cloud/parent/owner Trick/film.mkv');
  });

  it('browses a share, and saves a folder of it but no single file', async () => {
    const { server, call, find } = await start();
    const inside = async ({ id }) => (await call('drive_browse', { id })).data;
    const [film, extras] = await inside((await inside((await find('活着'))[0]))[0]);
    expect((await call('drive_save', { id: film.id })).code).toBe('not_savable');
    await call('drive_save', { id: extras.id });
    expect([...server.files.keys()]).toEqual(['/cloud/parent/extras/a.mkv']);
  });

  it.each([
    ['/run_script_now', { success: false, message: '任务正在运行' }, '任务正在运行'],
    ['/run_script_now', 'data: ❌《活着》转存失败：容量不足\n\ndata: [DONE]\n\n', '容量不足'],
    ['/get_savepath_detail', { success: false, data: { error: '未配置账号' } }, '未配置账号'],
  ])('passes on why %s failed', async (route, reply, reason) => {
    const { server, save } = await start();
    server.override = ({ url }) => (url.pathname === route ? [200, reply] : undefined);
    expect(await save('活着')).toMatchObject({ status: 'failed', summary: expect.stringContaining(reason) });
  });

  it('reports a dead share, a run that saved nothing and a wrong token', async () => {
    const { server, find, save } = await start();
    expect(await find('Elsewhere')).toEqual([]);
    expect(await save('Dead')).toMatchObject({ status: 'failed', code: 'rejected' });
    server.files.set('/cloud/parent/film.mkv', 1);
    server.override = ({ url }) => (url.pathname === '/run_script_now' ? [200, 'data: [DONE]\n\n'] : undefined);
    expect(await save('Trick')).toMatchObject({ status: 'failed', code: 'not_applied' });
    expect((await (await start({ apiKey: 'wrong' })).call('drive_search', { query: 'a' })).code).toBe('wrong_password');
  });
});
