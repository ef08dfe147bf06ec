import { t, type Text } from '../../locales/text.ts';
import type { State } from './contract.ts';

export const stateName = (state: State): Text => t(`downloaders.state_${state}`);
