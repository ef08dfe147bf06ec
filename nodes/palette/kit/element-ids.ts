import type { FormField, Form } from './form.ts';

/** Fields that the editor script draws, since Node-RED itself can only bind text and check boxes. */
export const hasWidget = (field: FormField): boolean => ['where', 'table', 'json', 'arguments'].includes(field.kind);

export const inputId = (form: Form, field: FormField): string =>
  `node-${form.ports ? '' : 'config-'}input-${field.key}`;

export const widgetId = (form: Form, field: FormField): string => `steward-${form.name}-${field.key}`;
