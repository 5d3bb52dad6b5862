import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

/** Containers, virtual machines and VPNs add interfaces that no phone in the room can reach. */
const virtual =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale)/i;

function networkHosts(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => ({
          address,
          unlikely: virtual.test(name) || address.startsWith("169.254."),
        })),
    )
    .sort((one, other) => Number(one.unlikely) - Number(other.unlikely))
    .map(({ address }) => address);
}

/**
 * Where a server that was asked for `host` can be reached, the likeliest address first.
 * `offline` says that every address was asked for, and there is only loopback.
 */
export function pageAddresses(
  host: string,
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces: () => Interfaces,
): { addresses: [string, ...string[]]; offline: boolean } {
  const url = (name: string) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  const everywhere = address === "0.0.0.0" || address === "::";
  const [first, ...others] = everywhere ? networkHosts(interfaces()) : [host];
  return { addresses: [url(first ?? "127.0.0.1"), ...others.map(url)], offline: !first };
}
