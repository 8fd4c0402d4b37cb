import { Component, type ComponentChildren, type ComponentType } from 'preact';

/** Lists are compared by their items, since a row's list is cut afresh from every view. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/** Skips a component whose props have not changed, without the weight of `preact/compat`. */
export function memo<Props extends object>(
  Inner: (props: Props) => ComponentChildren,
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return keys.some((key) => !same((this.props as Props)[key], next[key]));
    }

    override render(): ComponentChildren {
      return <Inner {...this.props} />;
    }
  };
}
