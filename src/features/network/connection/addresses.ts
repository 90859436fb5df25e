import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>;

/** Listening here is listening on all of a computer's addresses. */
export const EVERYWHERE = '::';
const EVERYWHERE_IN_IPV4 = '0.0.0.0';

/** These lead to containers and virtual machines on this computer, and to no other. */
const VIRTUAL_BRIDGE =
  /^(docker|br-|veth|virbr|podman|cni|lx[cd]br|vboxnet|vmnet|vEthernet \((WSL|Default))/i;
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/i;

/** The addresses at which a friend may reach a listener, IPv4 first. An interface offers one, its best. */
export function addressesWorthTrying(listening: string, interfaces: () => Interfaces): string[] {
  if (listening !== EVERYWHERE && listening !== EVERYWHERE_IN_IPV4) return [listening];
  const best = Object.entries(interfaces()).flatMap(([name, all = []]) => {
    if (VIRTUAL_BRIDGE.test(name)) return [];
    const usable = all.filter(({ address, internal }) => !internal && !LINK_LOCAL.test(address));
    return inOrder(usable.map(({ address }) => address))[0] ?? [];
  });
  const reachable = inOrder(best).filter((address) => listening === EVERYWHERE || !isIpv6(address));
  return reachable.length > 0 ? [...new Set(reachable)] : ['127.0.0.1'];
}

function inOrder(addresses: readonly string[]): string[] {
  return addresses.toSorted((a, b) => Number(isIpv6(a)) - Number(isIpv6(b)));
}

function isIpv6(address: string): boolean {
  return address.includes(':');
}
