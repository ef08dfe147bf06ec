// The package's main module would also bring in its adapter for Express.
export { SkillRequestSignatureVerifier, TimestampVerifier } from 'ask-sdk-express-adapter/dist/verifier/index.js';
