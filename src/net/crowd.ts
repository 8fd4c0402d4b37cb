/**
 * A bounded set of things that came from the network, oldest first. When it is full the oldest
 * from the busiest address goes, so one stranger cannot keep anybody else out.
 */
export class Crowd<Member extends { readonly from: string }> implements Iterable<Member> {
  private readonly members = new Set<Member>();

  constructor(private readonly capacity: number) {}

  /** Returns the member that had to make room, if one did. */
  add(member: Member): Member | undefined {
    this.members.add(member);
    if (this.members.size <= this.capacity) return undefined;
    const counts = new Map<string, number>();
    for (const { from } of this.members) counts.set(from, (counts.get(from) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const oldest = [...this.members].find(({ from }) => counts.get(from) === most);
    if (oldest) this.members.delete(oldest);
    return oldest;
  }

  delete(member: Member): boolean {
    return this.members.delete(member);
  }

  [Symbol.iterator](): Iterator<Member> {
    return this.members.values();
  }
}
