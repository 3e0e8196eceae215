//! How the items of each list are merged.

use halfgrid_schemas::Rules;
use halfgrid_schemas::schema::{self, Kind, MERGED_TYPES, Shape};

#[test]
fn its_keys_exist_and_each_record_that_a_list_holds_is_in_it() {
    for (name, merging) in MERGED_TYPES {
        let keys = Vec::from_iter(Shape::named(name).expect(name).fields().into_iter().map(|it| it.key));
        let named = merging.identities.iter().chain(merging.together).copied().flatten();
        named.for_each(|key| assert!(keys.contains(key), "{name} has no {key}"));
    }
    let whole = schema::content(&Rules::default(), &Default::default(), None);
    let fields =
        whole["$defs"].as_object().unwrap().keys().filter_map(|name| Shape::named(name)).flat_map(Shape::fields);
    let items = fields.filter_map(|it| if let Kind::List(item) = it.shape.kind() { Some(item) } else { None });
    for name in items.filter(|it| !it.fields().is_empty()).map(Shape::type_name) {
        assert!(MERGED_TYPES.iter().any(|it| Some(it.0) == name), "{name:?}");
    }
}
