export const closed = (properties, more = {}) => ({ type: "object", additionalProperties: false, properties, ...more });
