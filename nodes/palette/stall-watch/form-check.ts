export { previewWhere as checkForm } from '../kit/where-preview.ts';
