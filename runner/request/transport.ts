// One POST. It follows no redirect and tries nothing twice.
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { InputError, messageOf } from "../../scorer/core/index.js";
import type { Exchange } from "../apis/api.js";

/** `isUnsent`: no connection was made, so nothing can have been billed. */
export type Delivery = Exchange & { isUnsent?: boolean; isTimedOut?: boolean };

/** A tunnel through HTTPS_PROXY, unless NO_PROXY names the host. Plain http goes direct, or the proxy could read the key. */
export function proxyFor(url: URL): http.Agent | undefined {
  const proxy = url.protocol === "https:" && getProxyForUrl(url.href);
  if (!proxy) return undefined;
  if (!/^https?:/.test(proxy) || !URL.canParse(proxy))
    throw new InputError(
      "the proxy in HTTPS_PROXY or ALL_PROXY is not an http or https URL",
      "write it like http://proxy.example:3128, or name the host in NO_PROXY",
    );
  return new HttpsProxyAgent(proxy, { keepAlive: true });
}

export function post(
  url: URL,
  headers: Record<string, string>,
  body: object,
  timeoutMs: number,
  agent?: http.Agent,
): Promise<Delivery> {
  const isSecure = url.protocol === "https:";
  return new Promise((resolve) => {
    let isUnsent = true;
    const end = (delivery: Delivery): void => {
      clearTimeout(deadline);
      resolve(delivery);
    };
    const fail = (error: NodeJS.ErrnoException): void =>
      end({ failure: `Connection failed: ${messageOf(error) || error.code}`, isUnsent });
    const request = (isSecure ? https : http).request(url, {
      method: "POST",
      agent,
      headers: { "content-type": "application/json", accept: "application/json", "user-agent": "toolgap", ...headers },
    });
    const deadline = setTimeout(() => {
      end({ failure: `No reply within ${timeoutMs / 1000} seconds.`, isUnsent, isTimedOut: true });
      request.destroy();
    }, timeoutMs);
    request.on("socket", (socket) => {
      if (request.reusedSocket || !socket.connecting) isUnsent = false;
      else {
        socket.once(isSecure ? "secureConnect" : "connect", () => {
          isUnsent = false;
        });
      }
    });
    request.on("response", (response) => {
      const { statusCode: status = 0, headersDistinct } = response;
      const fields = Object.fromEntries(Object.entries(headersDistinct).map(([name, values]) => [name, values?.[0]]));
      text(response).then((content) => end({ status, headers: fields, body: content }), fail);
    });
    request.on("error", fail).end(JSON.stringify(body));
  });
}
