#nullable enable
namespace Halfgrid
{
    /// <summary>One thing that the player does before a turn. Units are named by their ids in the battle, such as `a1`.</summary>
    public abstract class Play
    {
        internal abstract Json Write();

        /// <summary>As the C interface takes it.</summary>
        public override string ToString() => Write().ToString();

        internal static Card ReadCard(Json json) =>
            new Card(json.Need("card", Json.Text), json.Maybe("unit", Json.Text), json.Maybe("cell", Cell.Read), json.Maybe("with", Json.Text));

        internal static Deploy ReadDeploy(Json json) => new Deploy(json.Need("deploy", Json.Text), json.Need("cell", Cell.Read));

        /// <summary>Plays a card on a unit, with a cell for a move that needs one or another ally for a swap, or aims it at a cell.</summary>
        public sealed class Card : Play
        {
            public string Id { get; }
            /// <summary>Null for a card that is aimed at a cell.</summary>
            public string? Unit { get; }
            public Cell? Cell { get; }
            public string? With { get; }
            public Card(string id, Cell cell) : this(id, null, cell) { }

            public Card(string id, string? unit, Cell? cell = null, string? with = null) => (Id, Unit, Cell, With) = (id, unit, cell, with);
            internal override Json Write() => Json.Object(("card", Id), ("unit", Unit), ("cell", Cell?.Write()), ("with", With));
        }

        /// <summary>Moves an ally for free, before turn 1 and before any card.</summary>
        public sealed class Deploy : Play
        {
            public string Unit { get; }
            public Cell Cell { get; }
            public Deploy(string unit, Cell cell) => (Unit, Cell) = (unit, cell);
            internal override Json Write() => Json.Object(("deploy", Unit), ("cell", Cell.Write()));
        }

        /// <summary>Fires a unit's `interactive` blocks.</summary>
        public sealed class Interact : Play
        {
            public string Unit { get; }
            public Interact(string unit) => Unit = unit;
            internal override Json Write() => Json.Object(("interact", Unit));
        }

        /// <summary>Takes on a curse, before turn 1.</summary>
        public sealed class Curse : Play
        {
            public string Id { get; }
            public Curse(string id) => Id = id;
            internal override Json Write() => Json.Object(("curse", Id));
        }

        /// <summary>Runs a script.</summary>
        public sealed class Script : Play
        {
            public string Id { get; }
            public Script(string id) => Id = id;
            internal override Json Write() => Json.Object(("script", Id));
        }

        /// <summary>Runs a console command that the pack was built with.</summary>
        public sealed class Console : Play
        {
            public string Command { get; }
            public Console(string command) => Command = command;
            internal override Json Write() => Json.Object(("console", Command));
        }

        /// <summary>Gives the game's value of a query from now on.</summary>
        public sealed class Query : Play
        {
            public string Name { get; }
            public double Value { get; }
            public Query(string name, double value) => (Name, Value) = (name, value);
            internal override Json Write() => Json.Object(("query", Name), ("value", Value));
        }
    }

    public sealed partial class Cell
    {
        public Cell(int col, int row) => (Col, Row) = (col, row);

        internal Json Write() => Json.Object(("col", Col), ("row", Row));
    }
}
