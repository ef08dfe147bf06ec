export const mqtt = {};
