import { type Field, LEVEL_FIELDS } from '../../games/maze/config-fields.ts'
import { CONFIG_FIELDS, DEFAULT_CONFIG } from './config-schema.ts'

function propertiesOf(fields: Readonly<Record<string, Field>>, defaults: object = {}): Record<string, object> {
  const entries = Object.entries(fields).map(([key, { schema, meaning, valid }]) => {
    return [key, { description: `${meaning}. Must be ${valid}.`, ...schema, default: Reflect.get(defaults, key) }]
  })
  return Object.fromEntries(entries)
}

/** For editors. The build writes it to dist/config.schema.json. */
export function configJsonSchema(): object {
  const { levels, ...properties } = propertiesOf(CONFIG_FIELDS, DEFAULT_CONFIG)
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: "Config for Pacgum's maze game",
    type: 'object',
    allowComments: true,
    allowTrailingCommas: true,
    properties: {
      ...properties,
      levels: { ...levels, items: { type: 'object', properties: propertiesOf(LEVEL_FIELDS) } },
    },
  }
}
