// The build bundles this apart, as dist/alexa-sdk.js, so that only a flow with Alexa loads it.
export { SkillRequestSignatureVerifier, TimestampVerifier } from 'ask-sdk-express-adapter/dist/verifier/index.js';
