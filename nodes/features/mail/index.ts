import { defineFeature } from '../../core/features/feature.ts';
import { mailSend } from './send.ts';

/** Sending an email that a person has read and approved. */
export const mail = defineFeature({ needs: ['mail', 'redaction'] }).declare({ tools: [mailSend] });
