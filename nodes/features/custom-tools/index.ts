import { defineFeature } from '../../core/features/feature.ts';
import type { Cancel } from '../../lib/clock.ts';
import { customTool } from './custom-tool.ts';

/** Tools that users make of their own flows and programs. */
export const customTools = defineFeature({
  needs: ['catalogue', 'redaction'],
  start: ({ catalogue, redaction }) => ({
    /** Throws if the name is taken. If the schema cannot be used, `checked` rejects and the tool is withdrawn. */
    addCustomTool(parts: Omit<Parameters<typeof customTool>[0], 'redaction'>): {
      withdraw: Cancel;
      checked: Promise<void>;
    } {
      const tool = customTool({ ...parts, redaction });
      const withdraw = catalogue.add(tool);
      const checked = catalogue.checkSchema(tool).catch((error: unknown) => {
        withdraw();
        throw error;
      });
      return { withdraw, checked };
    },
  }),
}).declare({});
