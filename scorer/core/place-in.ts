/** A value's place among the distinct ones so far. A new value gets the next. */
export function placeIn<Value>(places: Map<Value, number>, value: Value): number {
  if (!places.has(value)) places.set(value, places.size);
  return places.get(value) as number;
}
