import type { Outcome } from '../gate/outcome.ts';
import { bindTool } from '../gate/tool.ts';
import type { Journal } from '../journal/journal.ts';
import type { Sender } from '../people.ts';
import type { Command } from './command.ts';
import { bindDevice, bindEntity, type Device, type Entity } from './entity.ts';
import type { Basics, CoreServices, Feature, NamedRecords } from './feature.ts';
import type { Intent, SpokenList } from './intent.ts';

/** A hub's running features, and what they declare for the doors. */
export interface Features {
  /** What a feature's `start` returned. */
  use<Services>(feature: Feature<Services>): Services;
  commands: readonly Command[];
  intents: readonly Intent[];
  spokenLists: ReadonlyMap<string, SpokenList>;
  answerFirst(message: { sender: Sender; text: string }): Promise<Outcome | undefined>;
  devices: readonly Device[];
  entities: readonly Entity[];
  events: readonly string[];
  recordsByName(): NamedRecords[];
}

/** Starts the features in order, each after those that it needs, and with nothing but what it names. */
export function startFeatures(list: readonly Feature[], core: CoreServices & Basics & { journal: Journal }): Features {
  const started = new Map<Feature<unknown>, { services: object; parts: never }>();
  const { journal, clock, closing, report } = core;

  function start(feature: Feature): object {
    const running = started.get(feature);
    if (running) return running.services;
    const needed = (feature.needs ?? []).map((need) =>
      typeof need === 'string' ? { [need]: core[need] } : start(need),
    );
    // `defineFeature` has checked that this is what the feature takes.
    const given = Object.assign({ journal, clock, closing, report }, ...needed, {
      tables: journal.tables(feature.tables ?? {}),
    }) as object;
    const services = feature.start?.(given as never) ?? {};
    const parts = { ...given, ...services } as never;
    started.set(feature, { services, parts });
    return services;
  }

  list.forEach(start);
  const gather = <Item>(read: (feature: Feature, parts: never) => readonly Item[] | undefined): Item[] =>
    list.flatMap((feature) => read(feature, started.get(feature)?.parts as never) ?? []);
  for (const tool of gather(({ tools }, parts) => tools?.map((each) => bindTool(each, parts))))
    core.catalogue.add(tool);
  for (const [feature, { parts }] of started)
    for (const [key, lookup] of Object.entries(feature.lookups ?? {}))
      core.conditions.lookups.set(key, (torrents) => lookup(torrents, parts));
  return {
    use<Services>(feature: Feature<Services>): Services {
      const running = started.get(feature);
      if (!running) throw new Error('That feature is not in the list of features.');
      return running.services as Services;
    },
    commands: gather(({ commands }) => commands),
    intents: gather(({ intents }, parts) =>
      intents?.map((intent): Intent => ({
        ...intent,
        answer: (speaker, heard) => intent.answer(speaker, heard, parts),
      })),
    ),
    spokenLists: new Map(
      gather(({ spokenLists = {} }, parts) =>
        Object.entries(spokenLists).map(([name, list]) => [name, () => list(parts)] as const),
      ),
    ),
    async answerFirst(message) {
      for (const [feature, { parts }] of started) {
        const answer = await feature.answerFirst?.(message, parts);
        if (answer) return answer;
      }
      return undefined;
    },
    devices: gather(({ devices }, parts) => devices?.map((device) => bindDevice(device, parts))),
    entities: gather(({ entities }, parts) => entities?.map((entity) => bindEntity(entity, parts))),
    events: gather(({ events }) => events),
    recordsByName: () => gather(({ recordsByName }, parts) => recordsByName?.(parts)),
  };
}
