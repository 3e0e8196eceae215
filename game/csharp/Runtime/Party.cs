#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Halfgrid
{
    /// <summary>One character of a party.</summary>
    public sealed class Member
    {
        public string Character { get; }
        /// <summary>Null while it is unhurt.</summary>
        public long? Hp { get; set; }
        /// <summary>Null for its own.</summary>
        public string? Weapon { get; set; }

        public string? SecondWeapon { get; set; }
        /// <summary>Null for its own.</summary>
        public string? Soul { get; set; }
        /// <summary>Each level is 1 while it is null.</summary>
        public long? Level { get; set; }
        public long? WeaponLevel { get; set; }
        public long? SecondWeaponLevel { get; set; }
        public long? SoulLevel { get; set; }
        public List<string> Relics { get; } = new List<string>();

        public Member(string character) => Character = character;

        internal Json Write() => Json.Object(
            ("character", Character), ("hp", Hp), ("weapon", Weapon), ("second_weapon", SecondWeapon), ("soul", Soul),
            ("level", Level), ("weapon_level", WeaponLevel), ("second_weapon_level", SecondWeaponLevel),
            ("soul_level", SoulLevel), ("relics", Json.Array(Relics)));
    }

    /// <summary>The characters and cards that a player brings to a battle.</summary>
    public sealed class Party
    {
        public List<Member> Members { get; }
        public List<string> Cards { get; } = new List<string>();

        /// <summary>The relics that the whole party carries.</summary>
        public List<string> Relics { get; } = new List<string>();

        public Party(params string[] characters) => Members = characters.Select(it => new Member(it)).ToList();

        /// <summary>As the C interface takes it.</summary>
        public override string ToString() =>
            Json.Object(("members", Json.Array(Members.Select(it => it.Write()))), ("cards", Json.Array(Cards)), ("relics", Json.Array(Relics))).ToString();
    }
}
