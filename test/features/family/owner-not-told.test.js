import { expect, it } from 'vitest';
import { family } from '../../../nodes/features/family/index.ts';
import { PHRASE_NAMES, PHRASES } from '../../../nodes/features/family/phrases.ts';
import { render } from '../../../nodes/locales/text.ts';
import { withSimulation } from '../../support/simulation.js';

const owner = (name, identity) => ({ name, role: 'owner', identities: [identity] });
const [AWAY, HERE] = [owner('Ann', 'telegram:1'), owner('Bob', 'chat:1')];
const CLAIMS = { en: /I've (told|asked) (\w+)/, zh: /已经告诉|已经请|我请\w+告诉/ };

const claimsOf = (sim, language) =>
  PHRASE_NAMES.map((phrase) => render(sim.use(family).family.textOf({ phrase }, PHRASES), language)).filter((text) =>
    CLAIMS[language].test(text),
  );

it('family hear that an owner was told only if one can be reached, and then which one', () =>
  withSimulation({ settings: { people: [AWAY] } }, async (sim) => {
    expect([claimsOf(sim, 'en'), claimsOf(sim, 'zh')]).toEqual([[], []]);
    await sim.deploy({ people: [AWAY, HERE] });
    expect(claimsOf(sim, 'en').map((text) => CLAIMS.en.exec(text)[2])).toEqual(Array(4).fill('Bob'));
    expect(claimsOf(sim, 'zh')).toHaveLength(4);
  }));
