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

        public Member(string character) => Character = character;

        internal Json Write() => Json.Object(("character", Character), ("hp", Hp), ("weapon", Weapon));
    }

    /// <summary>The characters and cards that a player brings to a battle.</summary>
    public sealed class Party
    {
        public List<Member> Members { get; }
        public List<string> Cards { get; } = new List<string>();

        public Party(params string[] characters) => Members = characters.Select(it => new Member(it)).ToList();

        /// <summary>As the C interface takes it.</summary>
        public override string ToString() =>
            Json.Object(("members", Json.Array(Members.Select(it => it.Write()))), ("cards", Json.Array(Cards))).ToString();
    }
}
