// Prints what each creature of the sample's bestiary drops: Drops PACK.
// BestiaryRow is generated from the table's schema, and Halfgrid.Ids by `halfgrid build --ids`.
using System;
using System.IO;
using Halfgrid;
using Halfgrid.Ids;
using Sample;

using var pack = Pack.Open(File.ReadAllBytes(args[0]));
foreach (var id in pack.Ids(Tables.Bestiary))
{
    var row = BestiaryRow.FromJson(pack.Row(Tables.Bestiary, id));
    Console.WriteLine($"{pack.About("units", row.Unit).Name}: {row.Lore["en"]}");
    foreach (var drop in row.Drops)
    {
        Console.WriteLine($"  {pack.About("items", drop.Item).Name}, {drop.Percent}%");
    }
}
