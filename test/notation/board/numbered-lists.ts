// Writes a random fleet as columns of numbers without a header, in any order: a ship a line, or a cell a line.
import { randomLayout } from '../../../src/engine/layouts/random-layout.ts';
import { PRESETS } from '../../../src/engine/rules.ts';
import { shipCells, shipLength } from '../../../src/engine/ship.ts';

/** The smaller the fleet, the likelier it is that wrong columns make one too. */
const RULES = [
  PRESETS.standard,
  PRESETS.classic,
  PRESETS.russian,
  ...[[2], [3], [2, 1], [2, 2], [3, 2], [3, 2, 1], [4, 3, 2]].flatMap((fleet) => [
    { ...PRESETS.classic, fleet },
    { ...PRESETS.classic, fleet, size: { columns: 6, rows: 5 } },
  ]),
];

export function numberedFile(random) {
  const shuffled = (items) => random.sample(items, items.length);
  const maybe = (field) => (random.below(2) ? [field] : []);
  const rules = random.pick(RULES);
  const ships = randomLayout(rules, random);
  const isCellEach = random.below(2) === 0;
  const others = isCellEach
    ? [...maybe('length'), ...(random.below(4) ? [] : ['direction'])]
    : ['length', 'direction'];
  const fields = shuffled(['row', 'column', ...maybe('number'), ...others]);
  const [origin, firstNumber] = [random.below(2), random.below(2)];
  const ways = random.pick(['HV', 'hv', ['horizontal', 'vertical'], 'RD']);
  const separator = random.pick([' ', ',', ', ', ';', '\t']);
  const lines = shuffled(ships).flatMap((ship, index) =>
    (isCellEach ? shipCells(ship) : [ship.from]).map(({ row, column }) => {
      const values = {
        row: row + origin,
        column: column + origin,
        length: shipLength(ship),
        number: firstNumber + index,
        direction: ways[ship.from.row === ship.to.row ? 0 : 1],
      };
      return fields.map((field) => values[field]).join(separator);
    }),
  );
  const cells = fields.filter((field) => field === 'row' || field === 'column').join();
  const text = `${(random.below(4) ? lines : shuffled(lines)).join('\n')}\n`;
  return { text, options: { rules, cells, origin }, ships, fields: fields.join() };
}
