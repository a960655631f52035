import iconNodes from 'lucide-static/icon-nodes.json?raw';

type Shape = [tag: string, attributes: Record<string, string>];

const ICONS = new Map(Object.entries(JSON.parse(iconNodes) as Record<string, Shape[]>));

function shapeMarkup([tag, attributes]: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${pairs.join(' ')}/>`;
}

/** The inside of a Lucide icon's `<svg>`. The stroke is set once, by the `.icon` class. */
export function iconShapes(name: string): string {
  const shapes = ICONS.get(name);
  if (!shapes) throw new Error(`No icon is named "${name}". See https://lucide.dev/icons.`);
  return shapes.map(shapeMarkup).join('');
}
