// Holds the connector's requests, and the stand-in's replies, to the OpenAPI files of Sonarr and Radarr.
import fs from 'node:fs';
import Ajv from 'ajv';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ArrServer } from '../../nodes/connectors/arr/server.ts';
import { startArr } from '../support/arr-stand-in.js';

const FOLDER = new URL('../../../shared/samples/api/', import.meta.url);

/**
 * Where the files say less than the servers do. `POST /command` reads its body a second time, as the class that `name`
 * names, so these members are in no schema. It answers 201, while the files list 200 for every call.
 */
const ID = { type: 'integer', format: 'int32' };
const IDS = { type: 'array', items: ID, minItems: 1 };
const COMMANDS = {
  sonarr: { EpisodeSearch: { episodeIds: IDS }, SeasonSearch: { seriesId: ID, seasonNumber: ID } },
  radarr: { MoviesSearch: { movieIds: IDS } },
};
const FORMATS = {
  int32: { type: 'number', validate: (n) => Math.abs(n) < 2 ** 31 },
  'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/,
  int64: true,
  double: true,
  float: true,
  'date-span': true,
};

/** Returns the function that lists what is wrong with one exchange. */
function judgeFor(kind) {
  // A schema with no type takes null anyway, and Ajv refuses `nullable` there.
  const forAjv = (_key, value) => (value?.nullable && !value.type ? { ...value, nullable: undefined } : value);
  const { paths, components } = JSON.parse(fs.readFileSync(new URL(`${kind}-v3.json`, FOLDER), 'utf8'), forAjv);
  const ajv = new Ajv({ strict: false, formats: FORMATS }).addSchema({ components }, 'api');
  const misfits = (what, schema, value) => {
    const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
    return validate(value) ? [] : [`${what}: ${ajv.errorsText(validate.errors)}`];
  };
  const typed = ({ type }, text) =>
    /^(integer|boolean)$/.test(type) && /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text;

  function bodyMisfits({ requestBody }, body) {
    if (!requestBody || !body) return requestBody || body ? ['the body is missing, or has no place'] : [];
    const members = COMMANDS[kind][body.name];
    if (!members) return [`no command ${body.name}`];
    const rest = Object.fromEntries(Object.entries(body).filter(([key]) => !(key in members)));
    return [
      ...misfits('command', { properties: members, required: Object.keys(members) }, body),
      ...misfits('body', requestBody.content['application/json'].schema, rest),
    ];
  }

  return ({ method, url, headers, body, status, reply }) => {
    const [, id] = /\/(\d+)$/.exec(url.pathname) ?? [];
    const operation = paths[url.pathname.replace(/\d+$/, '{id}')]?.[method.toLowerCase()];
    if (!operation) return [`no call ${method} ${url.pathname}`];
    const given = [...[...url.searchParams].map((pair) => ['query', ...pair]), ...(id ? [['path', 'id', id]] : [])];
    const response = operation.responses[method === 'POST' && status === 201 ? 200 : status];
    const replySchema = response?.content?.['application/json'].schema;
    return [
      ...(headers[components.securitySchemes['X-Api-Key'].name.toLowerCase()] ? [] : ['no key']),
      ...given.flatMap(([place, name, text]) => {
        const { schema } = operation.parameters?.find((each) => each.in === place && each.name === name) ?? {};
        return schema ? misfits(name, schema, typed(schema, text)) : [`no parameter ${name}`];
      }),
      ...bodyMisfits(operation, body),
      ...(response ? [] : [`no status ${status}`]),
      ...(replySchema ? misfits('reply', replySchema, reply) : reply === '' ? [] : ['the reply has no place']),
    ];
  };
}

describe.each(['sonarr', 'radarr'])('%s', (kind) => {
  const judge = judgeFor(kind);
  const routeOf = ({ method, url }) => `${method} ${url.pathname.replace('/api/v3/', '').replace(/\d+$/, '{id}')}`;
  let arr;

  beforeAll(async () => {
    arr = await startArr(kind);
    Object.assign(arr, { largestPage: 4, failing: ['UpdateCheck'] });
    const grabs = [{}, { episodes: 2 }, { episodes: 10 }, { finished: true }, { isUnknown: true }, { byHand: true }];
    grabs.forEach((options, n) => arr.grab({ id: String(n).repeat(40), name: `Release ${n}` }, options));
    const server = new ArrServer({ name: kind, ...arr });
    const { rows } = await server.read();
    arr.titles = [{ title: 'Inception', year: 2010, alternates: ['盗梦空间'] }];
    await server.lookUp('盗梦');
    for (const downloadId of new Set(rows.map((row) => row.downloadId))) {
      const grab = await server.grabs.find(rows.filter((row) => row.downloadId === downloadId));
      if (!grab) continue;
      await server.grabs.mayErase(grab.row, { isSeeding: true });
      await server.grabs.blocklist(grab);
      await server.grabs.isBlocklisted(downloadId);
      await server.grabs.search(grab.search);
    }
  });
  afterAll(() => arr.close());

  it('every request and reply fits the OpenAPI file', () => {
    expect(arr.requests.flatMap((each) => judge(each).map((misfit) => `${routeOf(each)}: ${misfit}`))).toEqual([]);
  });

  it('those are all the calls that the connector has, and all its commands', () => {
    const folder = new URL('../../nodes/connectors/arr/', import.meta.url);
    const source = fs.readdirSync(folder).map((file) => fs.readFileSync(new URL(file, folder), 'utf8'));
    const calls = [...source.join().matchAll(/(?:method: '(\w+)', )?path: ['`]([^'`]+)/g)]
      .map(([, method = 'GET', route]) => `${method} ${route.replace(/\$\{.*/, '{id}')}`)
      .filter((call) => !(kind === 'sonarr' ? /movie/ : /episode|series/).test(call));
    expect(new Set(arr.requests.map(routeOf))).toEqual(new Set(calls));
    expect(new Set(arr.searches.map(({ name }) => name))).toEqual(new Set(Object.keys(COMMANDS[kind])));
  });

  const withQuery =
    (query) =>
    ({ url }) => ({ url: new URL(`?${query}`, url) });
  const withRow =
    (row) =>
    ({ reply }) => ({ reply: { ...reply, records: [{ ...reply.records[0], ...row }] } });
  const otherKinds = kind === 'sonarr' ? 'includeUnknownMovieItems' : 'includeUnknownSeriesItems';

  it.each([
    ['GET queue', withQuery(`${otherKinds}=true`), /no parameter/],
    ['GET queue', withQuery('sortDirection=up'), /sortDirection: .*allowed values/],
    ['GET queue', withRow({ hash: 'abc' }), /additional properties/],
    ['GET queue', withRow({ status: 'stalled' }), /status must be equal/],
    ['GET queue', () => ({ headers: {} }), /no key/],
    ['GET health', () => ({ reply: {} }), /must be array/],
    ['GET health', () => ({ method: 'PUT' }), /no call/],
    ['DELETE queue/{id}', withQuery('blacklist=true'), /no parameter blacklist/],
    ['DELETE queue/{id}', withQuery('removeFromClient=no'), /must be boolean/],
    ['POST command', ({ body }) => ({ body: { name: body.name, ids: [1] } }), /required property/],
  ])('a wrong %s is found (%#)', (route, change, misfit) => {
    const right = arr.requests.find((each) => routeOf(each) === route);
    expect(judge({ ...right, ...change(right) }).join()).toMatch(misfit);
  });
});
