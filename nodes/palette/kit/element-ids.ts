import type { Field, Form } from './form.ts';

/** Fields that the editor script draws, since Node-RED itself can only bind text and check boxes. */
export const hasWidget = (field: Field): boolean => ['where', 'table', 'json'].includes(field.kind);

export const inputId = (form: Form, field: Field): string => `node-${form.ports ? '' : 'config-'}input-${field.key}`;

export const widgetId = (form: Form, field: Field): string => `steward-${form.name}-${field.key}`;
