// Parts of names, which are combined at random. Whoever they happen to name is fiction.
import type { Random } from "./random.js";

const words = (text: string): string[] => text.split(" ");
const people = (first: string, second: string, between = " ") => ({ parts: [words(first), words(second)], between });

const PEOPLE = {
  en: people(
    "Ada Amir Bea Callum Dara Efe Farah Gwen Hugo Imani Jonas Kiri Leila Milo Nadia Omar Priya Quinn Rosa Sami Tess Uma Viktor Wren Yusuf Zoe",
    "Abara Birch Costa Doyle Eze Fenn Gill Haddad Ito Joshi Kerr Lund Mbeki Novak Okoro Pike Rahman Salo Tran Udall Vance Whyte Yilmaz Zima",
  ),
  de: people(
    "Anke Bernd Carla Dirk Elif Falk Gesa Henning Ines Jörg Katrin Lutz Maren Nils Petra Ralf Svenja Timo Ute Volker",
    "Albers Brandt Claasen Dreyer Eckert Fuchs Grote Hesse Imhof Jahn Kaya Lindner Mertens Nowak Otte Pohl Reuter Seidel Thiel Voss",
  ),
  es: people(
    "Alba Bruno Carmen Diego Elena Fermín Gloria Héctor Inés Jorge Lucía Marcos Nuria Óscar Pilar Raúl Sonia Tomás Vera Ximena",
    "Acosta Bravo Cano Duarte Espín Ferrer Gallego Herrero Ibarra Lozano Mena Nieto Olmos Pardo Quiroga Rivas Salas Toledo Urrutia Vidal",
  ),
  fr: people(
    "Agnès Basile Chloé Damien Élise Fabien Gaëlle Hervé Inès Julien Karim Léa Maël Noémie Odile Pascal Rémi Solène Thibaut Yasmine",
    "Aubry Benali Carré Delmas Étienne Faure Guérin Hamon Joly Lacroix Marchal Noël Ollivier Perrot Renaud Sauvage Tessier Vasseur Weil Ziani",
  ),
  ja: people(
    "青木 石田 上野 遠藤 岡本 片山 菊地 久保 小松 坂井 柴田 杉山 関 高木 千葉 土屋 永井 西川 野口 平野",
    "葵 樹 恵美 和也 香織 健太 咲 翔 千尋 剛 直樹 菜々 隼人 遥 誠 美咲 結衣 陽介 玲奈 亮",
  ),
  ko: people(
    "김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 홍",
    "가은 건우 나연 도윤 미경 민재 보람 상훈 서진 세영 수빈 승현 예린 우진 은호 재민 정희 지안 태오 하윤",
    "",
  ),
};
const FIRMS = {
  parts: [
    words(
      "Alder Brack Corvin Dunmore Elmsey Fallow Garnet Harrow Islay Jessop Kestrel Larch Marlow Nettle Orwin Pell Quarry Rowan Sable Tarn Umber Vetch Wexley Yarrow",
    ),
    words("Labs Foods Studio Works Freight Legal Dental Print Media Tools Farms Optics Supply Design Marine Build"),
  ],
  between: " ",
};

export type Language = keyof typeof PEOPLE;

export function nameOf(kind: Language | "firm", random: Random): string {
  const { parts, between } = kind === "firm" ? FIRMS : PEOPLE[kind];
  return parts.map((part) => random.pick(part)).join(between);
}
