// One POST. It follows no redirect and tries nothing twice.
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { messageOf } from "../../scorer/core/errors.js";
import type { Exchange } from "../apis/api.js";

/** `isUnsent`: no connection was made, so nothing can have been billed. */
export type Delivery = Exchange & { isUnsent?: boolean };

export function post(url: URL, headers: Record<string, string>, body: object, timeoutMs: number): Promise<Delivery> {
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
      headers: { "content-type": "application/json", accept: "application/json", "user-agent": "toolgap", ...headers },
    });
    const deadline = setTimeout(() => {
      end({ failure: `No reply within ${timeoutMs / 1000} seconds.`, isUnsent });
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
