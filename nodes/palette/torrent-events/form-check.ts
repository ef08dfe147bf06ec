export { previewWatched as checkForm } from '../kit/where-preview.ts';
