import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>;

/** Listening here is listening on all of a computer's addresses. */
export const EVERYWHERE = '::';
const EVERYWHERE_IN_IPV4 = '0.0.0.0';

/** Stands in an invite when no address is known, since it works at least on this computer. */
export const LOOPBACK = '127.0.0.1';

/** These lead to containers and virtual machines on this computer, and to no other. */
const VIRTUAL_BRIDGE =
  /^(docker|br-|veth|virbr|podman|cni|lx[cd]br|vboxnet|vmnet|vEthernet \((WSL|Default))/i;
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/i;

/** The addresses at which a friend may reach a listener, IPv4 first, if any is known. An interface offers one, its best. */
export function addressesWorthTrying(listening: string, interfaces: () => Interfaces): string[] {
  if (listening !== EVERYWHERE && listening !== EVERYWHERE_IN_IPV4) return [listening];
  const best = Object.entries(orNone(interfaces)).flatMap(([name, all = []]) => {
    if (VIRTUAL_BRIDGE.test(name)) return [];
    const usable = all.filter(({ address, internal }) => !internal && !LINK_LOCAL.test(address));
    return inOrder(usable.map(({ address }) => address))[0] ?? [];
  });
  const reachable = inOrder(best).filter((address) => listening === EVERYWHERE || !isIpv6(address));
  return [...new Set(reachable)];
}

/** Some systems, such as Android, do not let a program list the interfaces. */
function orNone(interfaces: () => Interfaces): Interfaces {
  try {
    return interfaces();
  } catch {
    return {};
  }
}

function inOrder(addresses: readonly string[]): string[] {
  return addresses.toSorted((a, b) => Number(isIpv6(a)) - Number(isIpv6(b)));
}

function isIpv6(address: string): boolean {
  return address.includes(':');
}
